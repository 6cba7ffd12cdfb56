package coach_runner;

import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;

/**
 * What our copy of the source calls. The first argument of whatever opens a file passes through
 * `read` or `write`, and the overloads leave alone an argument that names no file.
 */
public final class Hooks {
    static final File RUN = new File(System.getenv("COACH_RUN"));
    static final File STDIN = new File(RUN, "stdin.case");
    static final File STDOUT = new File(RUN, "output.txt");
    static final File STDERR = new File(RUN, "errors.txt");

    /** For each name that the program has written to, the file that it got. */
    static final Map<String, File> written = new HashMap<>();
    /** In a warm runtime, the case's own descriptors for the standard ones. */
    static final Map<FileDescriptor, FileDescriptor> descriptors = new HashMap<>();
    /** Set when a warm case has ended, and its threads should too. */
    static volatile boolean isOver;

    /** Unwinds a thread whose case is over. */
    static final class Over extends Error {
        Over() { super(null, null, false, false); }
    }

    /** Called in each round of a loop that may be endless. */
    public static void check() {
        if (isOver) throw new Over();
    }

    public static String read(String name) { return redirect(name, false).getPath(); }
    public static File read(File file) { return redirect(file.getPath(), false); }
    public static Path read(Path path) { return read(path.toFile()).toPath(); }
    public static FileDescriptor read(FileDescriptor standard) { return descriptors.getOrDefault(standard, standard); }
    public static <T> T read(T other) { return other; }

    public static String write(String name) { return redirect(name, true).getPath(); }
    public static File write(File file) { return redirect(file.getPath(), true); }
    public static Path write(Path path) { return write(path.toFile()).toPath(); }
    public static FileDescriptor write(FileDescriptor standard) { return read(standard); }
    public static <T> T write(T other) { return other; }

    /** A Scanner takes a string as text, not as a name. */
    public static File scan(File file) { return read(file); }
    public static Path scan(Path path) { return read(path); }
    public static <T> T scan(T other) { return other; }

    static synchronized File redirect(String name, boolean writes) {
        check();
        String device = name.replace('\\', '/');
        if (device.equals("/dev/stdin") || device.equals("/dev/fd/0")) return STDIN;
        if (device.equals("/dev/stdout")) return STDOUT;
        if (device.equals("/dev/stderr")) return STDERR;
        if (name.startsWith("/dev/") || name.startsWith("/proc/") || name.equals(STDIN.getPath())) {
            return new File(name);
        }
        if (writes && !written.containsKey(name)) {
            File ours = new File(RUN, "written-" + System.nanoTime() + "-" + written.size());
            written.put(name, ours);
            note("write", callingLine(), ours.getName() + "\t" + name);
        }
        if (written.containsKey(name)) return written.get(name);
        note("read", callingLine(), name.replace(RUN.getPath() + File.separator, ""));
        return System.getenv("COACH_NO_FILES") == null ? STDIN : new File(RUN, "absent");
    }

    private static int callingLine() {
        StackTraceElement frame = usersFrame(new Throwable().getStackTrace());
        return frame == null ? 0 : frame.getLineNumber();
    }

    /** The innermost frame in the user's file, or null. */
    static StackTraceElement usersFrame(StackTraceElement[] stack) {
        for (StackTraceElement frame : stack) {
            if ("Main.java".equals(frame.getFileName())) return frame;
        }
        return null;
    }

    static void note(String kind, int line, String text) {
        try (OutputStream notes = new FileOutputStream(new File(RUN, "notes.tsv"), true)) {
            notes.write((kind + "\t" + line + "\t" + text + "\n").getBytes("UTF-8"));
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
    }
}
