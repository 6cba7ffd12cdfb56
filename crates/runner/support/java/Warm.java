package coach_runner;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.Closeable;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Scanner;
import java.util.concurrent.Semaphore;

/** Serves many cases from one JVM. `src/warm/runtime.rs` describes the protocol. */
public final class Warm {
    /** Endless recursion fills this in a moment, and the full stack in a second. The pool checks the difference. */
    private static final long STACK = 16 << 20;
    private static final PrintStream replies = System.out;
    private static final BufferedReader requests = new BufferedReader(new InputStreamReader(System.in));
    private static final ThreadGroup threads = new ThreadGroup("main");
    private static final Semaphore requested = new Semaphore(0);
    private static final Semaphore ended = new Semaphore(0);
    private static final List<Closeable> streams = new ArrayList<>();
    private static int exitCode;

    public static void main(String[] arguments) throws Exception {
        Launcher.readProgram();
        for (Map.Entry<String, byte[]> each : Launcher.classes.entrySet()) {
            warmUpFor(new String(each.getValue(), "ISO-8859-1"));
            each.setValue(ExitPatch.apply(each.getValue()));
        }
        Hooks.isOver = true;
        new Listener().start();
        do {
            replies.println("ready");
            requested.acquire();
            new Thread(threads, new Case(), "main", STACK).start();
            ended.acquire();
            replies.println("exited " + (File.separatorChar == '/' ? exitCode & 0xFF : exitCode));
        } while (endThreads());
        Runtime.getRuntime().halt(0);
    }

    /** Loads the slow parts of the library that a class names, so that no case is charged for it. */
    private static void warmUpFor(String classFile) {
        if (classFile.contains("java/util/Scanner")) new Scanner("1").nextInt();
        if (classFile.contains("printf") || classFile.contains("format")) String.format("%d", 1);
        if (classFile.contains("LambdaMetafactory")) Comparator.comparingInt(String::length).compare("", "");
        if (classFile.contains("java/util/stream")) Arrays.stream("1".split(" ")).mapToInt(Integer::parseInt).toArray();
    }

    private static synchronized void begin() throws IOException {
        FileInputStream in = new FileInputStream(Hooks.STDIN);
        streams.add(in);
        Hooks.descriptors.put(FileDescriptor.in, in.getFD());
        System.setIn(new BufferedInputStream(in));
        System.setOut(openOutput(Hooks.STDOUT, FileDescriptor.out));
        System.setErr(openOutput(Hooks.STDERR, FileDescriptor.err));
        Hooks.written.clear();
        Hooks.isOver = false;
        requested.release();
    }

    private static PrintStream openOutput(File file, FileDescriptor standard) throws IOException {
        // Windows keeps the last case's file if the program left it open.
        if (file.exists()) new FileOutputStream(file).close();
        FileOutputStream out = new FileOutputStream(file, true);
        streams.add(out);
        Hooks.descriptors.put(standard, out.getFD());
        return new PrintStream(new BufferedOutputStream(out), true, "UTF-8");
    }

    /** Closes the files under the streams, so that nothing printed from now on counts. */
    private static synchronized void end(int code) {
        if (Hooks.isOver) return;
        for (Closeable stream : streams) {
            try {
                stream.close();
            } catch (IOException error) {
                Runtime.getRuntime().halt(1);
            }
        }
        streams.clear();
        exitCode = code;
        Hooks.isOver = true;
        ended.release();
    }

    /** Stands in for `System.exit`. */
    public static void exit(int code) {
        end(code);
        throw new Hooks.Over();
    }

    private static Thread[] liveThreads() {
        Thread[] found = new Thread[threads.activeCount() + 8];
        return Arrays.copyOf(found, threads.enumerate(found));
    }

    /** Whether all of the case's threads have ended. */
    private static boolean endThreads() throws InterruptedException {
        for (Thread thread : liveThreads()) {
            thread.interrupt();
            thread.join(10);
            try {
                if (thread.isAlive()) Thread.class.getMethod("stop").invoke(thread);
            } catch (ReflectiveOperationException error) {
                // From Java 20 on, only `Hooks.check` can stop a thread.
            }
            thread.join(50);
        }
        return liveThreads().length == 0;
    }

    private static final class Case implements Runnable {
        @Override
        public void run() {
            int code = 0;
            try {
                new Launcher().callMain();
            } catch (Throwable error) {
                code = 1;
                if (!Hooks.isOver) {
                    System.err.print("Exception in thread \"main\" ");
                    error.printStackTrace();
                }
            } finally {
                while (!Hooks.isOver && joinOneThread()) {}
                end(code);
            }
        }

        /** A JVM lives until its last thread that is no daemon ends. False if there is none. */
        private static boolean joinOneThread() {
            for (Thread thread : liveThreads()) {
                if (thread == Thread.currentThread() || thread.isDaemon()) continue;
                try {
                    thread.join();
                } catch (InterruptedException interrupted) {
                    // The caller looks whether the case is over.
                }
                return true;
            }
            return false;
        }
    }

    private static final class Listener extends Thread {
        @Override
        public void run() {
            try {
                for (String line = requests.readLine(); line != null; line = requests.readLine()) {
                    if (line.equals("run")) begin();
                    else end(0);
                }
            } catch (IOException error) {
                // Our exit tells the other side to use a fresh process.
            } finally {
                Runtime.getRuntime().halt(0);
            }
        }
    }
}
