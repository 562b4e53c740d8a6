import java.io.File;
import java.io.Writer;
import java.util.*;
import javax.tools.*;

/** Compiles the judge, and then each numbered folder, which sees the judge and no other folder. */
class Builder {
    private static final JavaCompiler javac = ToolProvider.getSystemJavaCompiler();
    private static final StandardJavaFileManager files = javac.getStandardFileManager(null, null, null);

    /** The arguments are the number of folders, and then the compiler's options. */
    public static void main(String[] arguments) {
        List<String> options = List.of(arguments).subList(1, arguments.length);
        new File("judge").mkdir();
        if (!compiles(new File("Judge.java"), "judge", options)) return;
        for (int i = 0; i < Integer.parseInt(arguments[0]); i++)
            if (compiles(new File("" + i, "copy0.java"), "" + i, options)) System.out.println("built" + i);
    }

    private static boolean compiles(File source, String folder, List<String> options) {
        List<String> all = new ArrayList<>(options);
        all.addAll(List.of("-cp", "judge", "-d", folder));
        try {
            return javac.getTask(Writer.nullWriter(), files, null, all, null, files.getJavaFileObjects(source)).call();
        } catch (RuntimeException | VirtualMachineError error) {
            return false;
        }
    }
}
