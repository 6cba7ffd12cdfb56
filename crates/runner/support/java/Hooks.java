package coach_runner;

import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;

/** What our copy of the source calls. */
public final class Hooks {
    static final File RUN = new File(System.getenv("COACH_RUN"));
    private static final boolean IS_TRACING = System.getenv("COACH_LOOPS") != null;

    /** Stand in for those of `FileDescriptor`. A warm case has its own. */
    public static FileDescriptor in = FileDescriptor.in, out = FileDescriptor.out, err = FileDescriptor.err;
    /** Whether loops must call `round`. It is not volatile, so that it costs a fresh run nothing. */
    public static boolean isAlert = IS_TRACING;
    /** Set when a warm case has ended, and its threads should too. */
    static volatile boolean isOver;
    static boolean isWarm;

    private static final Set<Integer> seen = new HashSet<>();
    /** The rounds of each line, and the calls of each method. */
    private static final Map<Object, Long> counts = new HashMap<>();
    private static long calls, next;

    /** Unwinds a thread whose case is over. */
    static final class Over extends Error {
        Over() { super(null, null, false, false); }
    }

    /** Stands in for `System.exit`, which in a warm runtime must end only the case. */
    public static void exit(int code) {
        if (!isWarm) System.exit(code);
        Warm.end(code);
        throw new Over();
    }

    /** Ends a loop whose case is over, or traces it as `src/loops.rs` describes. */
    public static synchronized boolean round(int line) {
        if (isOver) throw new Over();
        if (++calls > next) {
            next = calls + calls / 4;
            seen.clear();
        }
        if (!IS_TRACING) return false;
        counts.put(line, counts.getOrDefault(line, 0L) + 1);
        if (seen.add(line)) {
            StackTraceElement[] stack = new Throwable().getStackTrace();
            String method = stack[1].getMethodName();
            String tally = counts.get(line) + " " + counts.getOrDefault(method, 0L) + " " + firstLine(stack, 2);
            note(line < 0 ? "call" : "loop", Math.abs(line), stack.length + " " + tally + " " + method);
        }
        return false;
    }

    /** Counts a call of `method`. */
    public static synchronized boolean enter(String method) {
        counts.put(method, counts.getOrDefault(method, 0L) + 1);
        return false;
    }

    /** The innermost line of the source in `stack`, from the frame `start` on, or 0. */
    private static int firstLine(StackTraceElement[] stack, int start) {
        for (int index = start; index < stack.length; index++) {
            if ("Main.java".equals(stack[index].getFileName())) return stack[index].getLineNumber();
        }
        return 0;
    }

    /** Takes the first argument of whatever reads a file, and leaves alone one that names none. */
    @SuppressWarnings("unchecked")
    public static <T> T read(T name) {
        if (name instanceof String) return (T) find(new File((String) name)).getPath();
        if (name instanceof Path) return (T) find(((Path) name).toFile()).toPath();
        return name instanceof File ? (T) find((File) name) : name;
    }

    /** A Scanner takes a string as text, not as a name. */
    public static <T> T scan(T source) {
        return source instanceof String ? source : read(source);
    }

    /** A missing file is the case, if that is supplied. */
    static File find(File file) {
        if (file.exists()) return file;
        note("input-file", firstLine(new Throwable().getStackTrace(), 0), file.getPath());
        File supplied = new File(RUN, "input.txt");
        return supplied.exists() ? supplied : file;
    }

    static void note(String kind, int line, String text) {
        try (OutputStream notes = new FileOutputStream(new File(RUN, "notes.case"), true)) {
            notes.write((kind + "\t" + line + "\t" + text + "\n").getBytes("UTF-8"));
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }
}
