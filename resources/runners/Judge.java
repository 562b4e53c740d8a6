package puzzles;

import java.io.*;
import java.lang.management.ManagementFactory;
import java.lang.reflect.*;
import java.nio.*;
import java.util.*;

/** Runs a job's cases and reports events, as checker/protocol.py describes. */
public final class Judge {
    /** Ends the call. The cause is noted first, so catching this changes nothing. */
    private static final class Halted extends Error {
        Halted() { super(null, null, false, false); }
    }

    private static final class Case {
        boolean wanted;
        long highest, pick, mostGuesses, mostSteps, size;
        long[] accepted;
        long[][] arguments;
    }

    private static final class Call {
        final String name;
        int line;
        String variables = "";
        Call(String name) { this.name = name; }
    }

    /** What stands for an answer that is no number. */
    private static final long NOTHING = -(1L << 62), NOT_A_NUMBER = NOTHING + 1, FALSE = NOTHING + 2;
    private static final int LONGEST_LIST = 16;
    private static final PrintStream events = new PrintStream(new FileOutputStream(FileDescriptor.out));
    private static final DataInputStream request = new DataInputStream(new BufferedInputStream(System.in));
    private static final ByteArrayOutputStream printed = new ByteArrayOutputStream();
    private static final ArrayList<Call> calls = new ArrayList<>();
    private static final LinkedHashSet<Long> guesses = new LinkedHashSet<>();

    private static long recordFrom, recordTo, caseNanos, fileNanos;
    private static long mostRepeats, mostReported, mostPrinted, mostCallsSent, valuesASecond;
    private static long started, caseStarted, usedBeforeCase, steps, asked, repeats, inRange, printedInAll;
    private static boolean wantsTruth, isCopy, followed;
    private static Case current;
    private static Long latestGuess;
    private static String cause, detail;
    private static int line, haltLine;

    /** The arguments are the solution's class, without its package, its method and its number of parameters. */
    public static void main(String[] names) {
        new Thread(null, () -> {
            try {
                runJob(names);
            } catch (IOException | ReflectiveOperationException error) {
                error.printStackTrace();
            }
            Runtime.getRuntime().halt(0);
        }, "solution", 1 << 28).start();
    }

    private static void runJob(String[] names) throws IOException, ReflectiveOperationException {
        long[] head = numbers();
        wantsTruth = head[0] != 0;
        recordFrom = head[1]; recordTo = head[2];
        caseNanos = head[3] * 1_000_000; fileNanos = head[4] * 1_000_000;
        mostRepeats = head[5]; mostReported = head[6]; mostPrinted = head[7]; mostCallsSent = head[8];
        valuesASecond = head[10];
        long[] copies = numbers();
        Case[] cases = new Case[(int) head[9]];
        for (int i = 0; i < cases.length; i++) {
            Case each = cases[i] = new Case();
            long[] about = numbers();
            each.wanted = about[0] != 0; each.highest = about[1]; each.pick = about[2];
            each.mostGuesses = about[3]; each.mostSteps = about[4]; each.size = about[5];
            each.accepted = numbers();
            each.arguments = new long[(int) head[11]][];
            for (int k = 0; k < each.arguments.length; k++)
                if ((each.arguments[k] = numbers()) == null) each.arguments[k] = cases[i - 1].arguments[k];
        }
        keepWhatIsPrinted();
        send("[\"started\"]");
        started = System.nanoTime();
        isCopy = copies.length > 0;
        for (long copy : copies) {
            Method entry = entry(copy, names);
            int right = 0;
            while (right < cases.length && isRight(answer(entry, cases[right]))) right++;
            send("[\"reached\"," + right + "]");
        }
        if (!isCopy) runCases(entry(0, names), cases);
    }

    private static void runCases(Method entry, Case[] cases) {
        boolean failed = false;
        for (int i = 0; i < cases.length; i++) {
            if (failed && !cases[i].wanted) continue;
            followed = recordTo > 0 && i == cases.length - 1;
            send(Integer.toString(i));
            fileNanos += 1_000_000_000L * cases[i].size / valuesASecond;
            Object answer = answer(entry, cases[i]);
            if (printed.size() > 0 && (followed || printedInAll < mostPrinted || !(failed || isRight(answer)))) {
                printedInAll += printed.size();
                send("[\"printed\"," + quoted(printed.toString()) + "]");
            }
            if (followed) send("[\"counted\"," + steps + "]");
            send(cause == null
                ? "[\"returned\"," + quoted(text(answer)) + "," + number(answer) + "," + guesses + "," + asked + "]"
                : "[\"halted\",\"" + cause + "\"," + haltLine + "," + quoted(detail) + "," + guesses + "," + asked + "]");
            failed |= !isRight(answer);
            if (cause != null && (cause.startsWith("time") || cause.equals("memory"))) break;
        }
        send("[\"done\"]");
    }

    private static Method entry(long copy, String[] names) throws ClassNotFoundException {
        Method best = null;
        Class<?> type = Class.forName("copy" + copy + "." + names[0], false, Judge.class.getClassLoader());
        for (Method each : type.getDeclaredMethods()) {
            boolean fits = each.getName().equals(names[1]) && each.getParameterCount() == Integer.parseInt(names[2]);
            if (fits && (best == null || overloadRank(each) < overloadRank(best))) best = each;
        }
        best.setAccessible(true);
        return best;
    }

    /** Overloads come in no fixed order. The one for whole numbers is wanted. */
    private static int overloadRank(Method method) {
        String types = Arrays.toString(method.getParameterTypes());
        return types.contains("String") || types.contains("char") ? 2 : types.contains("[I") ? 0 : 1;
    }

    private static Object answer(Method entry, Case given) {
        current = given;
        cause = null; detail = ""; latestGuess = null;
        line = 0; steps = asked = repeats = inRange = 0;
        calls.clear(); guesses.clear(); printed.reset();
        caseStarted = System.nanoTime(); usedBeforeCase = -1;
        try {
            Class<?>[] types = entry.getParameterTypes();
            Object[] arguments = stubs(types);
            for (int i = 0; i < given.arguments.length; i++) arguments[i] = argument(types[i], given.arguments[i]);
            boolean isStatic = Modifier.isStatic(entry.getModifiers());
            return entry.invoke(isStatic ? null : instance(entry.getDeclaringClass()), arguments);
        } catch (Throwable error) {
            if (cause == null) explain(error);
            return null;
        }
    }

    private static Object argument(Class<?> type, long[] values) {
        if (values.length > 0 && values[0] > Integer.MAX_VALUE) halt("too large");
        if (type == int[].class) {
            int[] plain = new int[values.length];
            for (int i = 0; i < plain.length; i++) plain[i] = (int) values[i];
            return plain;
        }
        if (type.isArray()) {
            Object array = Array.newInstance(type.getComponentType(), values.length);
            for (int i = 0; i < values.length; i++) Array.set(array, i, boxed(type.getComponentType(), values[i]));
            return array;
        }
        if (!Iterable.class.isAssignableFrom(type)) return boxed(type, values[0]);
        List<Integer> list = type == LinkedList.class ? new LinkedList<>() : new ArrayList<>(values.length);
        for (long value : values) list.add((int) value);
        return list;
    }

    private static Object boxed(Class<?> type, long value) {
        if (type == Long.class) return value;
        return type == Double.class ? (Object) (double) value : (Object) (int) value;
    }

    private static Object instance(Class<?> type) throws ReflectiveOperationException {
        Constructor<?> best = null;
        for (Constructor<?> each : type.getDeclaredConstructors())
            if (best == null || each.getParameterCount() < best.getParameterCount()) best = each;
        best.setAccessible(true);
        return best.newInstance(stubs(best.getParameterTypes()));
    }

    /** Further parameters can only be an outer object, or serve the file's own guess. */
    private static Object[] stubs(Class<?>[] types) throws ReflectiveOperationException {
        Object[] values = new Object[types.length];
        for (int i = 0; i < types.length; i++) {
            boolean isOwn = types[i].getName().startsWith("copy") && !types[i].isInterface();
            values[i] = types[i].isPrimitive() ? (Object) 1 : isOwn ? instance(types[i]) : null;
        }
        return values;
    }

    private static void explain(Throwable error) {
        while (error instanceof InvocationTargetException || error instanceof ExceptionInInitializerError)
            error = error.getCause();
        String message = error.getMessage();
        cause = error instanceof StackOverflowError ? "depth"
            : error instanceof OutOfMemoryError ? "memory"
            : error instanceof IndexOutOfBoundsException ? "index"
            : error instanceof NullPointerException ? "null"
            : !(error instanceof ArithmeticException) || message == null ? "raised"
            : message.contains("overflow") ? "overflow" : "division";
        detail = error.getClass().getSimpleName();
        haltLine = line;
        for (StackTraceElement place : error.getStackTrace())
            if (place.getClassName().startsWith("copy")) {
                haltLine = place.getLineNumber();
                break;
            }
    }

    private static long number(Object answer) {
        if (answer instanceof Optional) return number(((Optional<?>) answer).orElse(null));
        if (answer instanceof OptionalInt) return ((OptionalInt) answer).isPresent() ? ((OptionalInt) answer).getAsInt() : NOTHING;
        if (answer instanceof Boolean) return (wantsTruth ? 0 : FALSE) + ((Boolean) answer ? 1 : 0);
        return answer instanceof Number ? ((Number) answer).longValue() : answer == null ? NOTHING : NOT_A_NUMBER;
    }

    private static boolean isRight(Object answer) {
        for (int i = 0; i < current.accepted.length; i += 2)
            if (current.accepted[i] <= number(answer) && number(answer) <= current.accepted[i + 1]) return cause == null;
        return false;
    }

    // What the solution and its marks call.

    public static int guess(int num) {
        if (cause != null) throw new Halted();
        boolean isInRange = 1 <= num && num <= current.highest;
        latestGuess = (long) num;
        asked++;
        if (guesses.contains(latestGuess)) {
            if (++repeats > mostRepeats) halt("repeats");
        } else {
            if (isInRange && inRange++ == current.mostGuesses) halt("too many");
            if (isInRange || guesses.size() < mostReported) guesses.add(latestGuess);
            repeats = 0;
        }
        return Long.signum(current.pick - num);
    }

    public static void halt(String why) {
        if (cause == null) {
            cause = why;
            haltLine = line;
        }
        throw new Halted();
    }

    /** Counts a step, and says whether it is one to report. */
    public static boolean at(int number) {
        if (cause != null) throw new Halted();
        line = number;
        if (++steps == current.mostSteps) halt("steps");
        if (steps % 1024 == 0) keepTime();
        if (calls.isEmpty()) return false;
        Call call = calls.get(calls.size() - 1);
        call.line = number;
        if (followed && recordFrom < steps && steps <= recordTo) return true;
        call.variables = "";
        latestGuess = null;
        return false;
    }

    /** The limits are on processor time. That is slow to reach, and never ahead of the clock. */
    private static void keepTime() {
        long now = System.nanoTime();
        if (now - caseStarted < caseNanos / 20 && now - started < fileNanos) return;
        long used = ManagementFactory.getThreadMXBean().getCurrentThreadCpuTime();
        if (usedBeforeCase < 0) usedBeforeCase = used;
        if (used - usedBeforeCase > caseNanos) halt("time");
        if (used > fileNanos && !isCopy) halt("time in all");
    }

    public static boolean step(String names, Object[] values) {
        StringJoiner pairs = new StringJoiner(",");
        String[] each = names.split(",");
        for (int i = 0; i < values.length; i++) addVariable(pairs, each[i], values[i]);
        calls.get(calls.size() - 1).variables = pairs.toString();
        report("null");
        return true;
    }

    /** An object of the learner's shows as its fields. */
    private static void addVariable(StringJoiner pairs, String name, Object value) {
        pairs.add("[" + quoted(name) + "," + quoted(text(value)) + "]");
        if (value == null || name.contains(".") || !value.getClass().getName().startsWith("copy")) return;
        for (Field field : value.getClass().getDeclaredFields()) {
            if (field.isSynthetic() || Modifier.isStatic(field.getModifiers())) continue;
            field.setAccessible(true);
            try {
                addVariable(pairs, name + "." + field.getName(), field.get(value));
            } catch (IllegalAccessException impossible) {
                throw new AssertionError(impossible);
            }
        }
    }

    public static <T> T returned(T value) {
        if (at(calls.get(calls.size() - 1).line)) report(quoted(text(value)));
        return value;
    }

    public static void enter(String name) {
        if (calls.size() > 10_000 + 6 * current.size) halt("depth");
        calls.add(new Call(name));
    }

    public static void leave() {
        calls.remove(calls.size() - 1);
        if (!calls.isEmpty()) line = calls.get(calls.size() - 1).line;
    }

    // Reading and writing.

    private static void report(String returned) {
        StringJoiner shown = new StringJoiner(",");
        for (int i = calls.size() - 1; i >= Math.max(0, calls.size() - mostCallsSent); i--)
            shown.add("[" + quoted(calls.get(i).name) + "," + calls.get(i).line + ",[" + calls.get(i).variables + "]]");
        send("[\"step\",[" + shown + "]," + calls.size() + "," + guesses.size() + "," + latestGuess + "," + returned + "]");
        latestGuess = null;
    }

    /** Empty for an object of the learner's, whose toString must not be run. */
    private static String text(Object value) {
        if (value == null || value instanceof Number || value instanceof Boolean) return String.valueOf(value);
        if (value instanceof CharSequence || value instanceof Character) return "\"" + value + "\"";
        if (value instanceof Map.Entry)
            return text(((Map.Entry<?, ?>) value).getKey()) + ": " + text(((Map.Entry<?, ?>) value).getValue());
        StringJoiner items = value instanceof Map ? new StringJoiner(", ", "{", "}") : new StringJoiner(", ", "[", "]");
        Object all = value instanceof Map ? ((Map<?, ?>) value).entrySet() : value;
        boolean isArray = all.getClass().isArray();
        if (!isArray && !(all instanceof Collection)) return "";
        int count = isArray ? Array.getLength(all) : ((Collection<?>) all).size();
        Iterator<?> rest = isArray ? null : ((Collection<?>) all).iterator();
        int shown = 0;
        for (; shown < Math.min(count, LONGEST_LIST) && items.length() < 80; shown++)
            items.add(text(isArray ? Array.get(all, shown) : rest.next()));
        return (shown < count ? items.add("...") : items).toString();
    }

    private static String quoted(String text) {
        StringBuilder json = new StringBuilder("\"");
        for (char sign : text.substring(0, (int) Math.min(text.length(), mostPrinted)).toCharArray())
            if (sign < ' ' || sign > '~' || sign == '"' || sign == '\\')
                json.append("\\u").append(Integer.toHexString(0x10000 + sign).substring(1));
            else json.append(sign);
        return json.append('"').toString();
    }

    private static void keepWhatIsPrinted() {
        PrintStream keeper = new PrintStream(new OutputStream() {
            public void write(int sign) { if (printed.size() < mostPrinted) printed.write(sign); }
        });
        System.setOut(keeper);
        System.setErr(keeper);
        System.setIn(new InputStream() {
            public int read() { halt("input"); return -1; }
        });
    }

    private static void send(String event) {
        events.print(event + "\n");
    }

    /** A count, and then that many. Null for a count of -1, which repeats the last case's. */
    private static long[] numbers() throws IOException {
        int count = (int) Long.reverseBytes(request.readLong());
        if (count < 0) return null;
        long[] numbers = new long[count];
        byte[] data = new byte[8 * numbers.length];
        request.readFully(data);
        ByteBuffer.wrap(data).order(ByteOrder.LITTLE_ENDIAN).asLongBuffer().get(numbers);
        return numbers;
    }
}
