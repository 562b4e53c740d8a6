"""Why a start failed, and how to tell whoever is there."""
