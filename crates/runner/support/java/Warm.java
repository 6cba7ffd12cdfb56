package coach_runner;

import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.Closeable;
import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.lang.reflect.Field;
import java.util.Arrays;
import java.util.Comparator;
import java.util.Scanner;
import java.util.concurrent.Semaphore;

/** Serves many cases from one JVM. `src/pool/runtime.rs` describes the protocol. */
public final class Warm {
    /** Endless recursion fills this in a moment, and the full stack in a second. The pool checks the difference. */
    private static final long STACK = 16 << 20;
    private static final PrintStream replies = System.out;
    private static final BufferedReader requests = new BufferedReader(new InputStreamReader(System.in));
    private static final ThreadGroup threads = new ThreadGroup("main");
    private static final Semaphore requested = new Semaphore(0);
    private static final Semaphore ended = new Semaphore(0);
    private static Closeable[] streams;
    private static int exitCode;

    public static void main(String[] arguments) throws Exception {
        warmUpFor(new String(Launcher.read("Main.java"), "UTF-8"));
        boolean hasIo = Object.class.getResource("IO.class") != null;
        Hooks.isWarm = true;
        Hooks.isOver = true;
        new Listener().start();
        do {
            if (hasIo) forgetReader();
            replies.println("ready");
            requested.acquire();
            new Thread(threads, new Case(), "main", STACK).start();
            ended.acquire();
            replies.println("exited " + (File.separatorChar == '/' ? exitCode & 0xFF : exitCode));
        } while (endThreads());
        Runtime.getRuntime().halt(0);
    }

    /** Loads the slow parts of the library that the source names, so that no case is charged for it. */
    private static void warmUpFor(String source) {
        if (source.contains("Scanner")) new Scanner("1").nextInt();
        if (source.contains("printf") || source.contains("format")) String.format("%d", 1);
        if (source.contains("->") || source.contains("::")) Comparator.comparingInt(String::length).compare("", "");
        if (source.contains("stream(")) Arrays.stream("1".split(" ")).mapToInt(Integer::parseInt).toArray();
    }

    private static synchronized void begin() throws IOException {
        FileInputStream in = new FileInputStream(new File(Hooks.RUN, "stdin.case"));
        FileOutputStream out = new FileOutputStream(new File(Hooks.RUN, "stdout.case"), true);
        FileOutputStream err = new FileOutputStream(new File(Hooks.RUN, "stderr.case"), true);
        streams = new Closeable[] {in, out, err};
        Hooks.in = in.getFD();
        Hooks.out = out.getFD();
        Hooks.err = err.getFD();
        System.setIn(new BufferedInputStream(in));
        System.setOut(new PrintStream(new BufferedOutputStream(out), true, "UTF-8"));
        System.setErr(new PrintStream(new BufferedOutputStream(err), true, "UTF-8"));
        Hooks.isAlert = Hooks.isOver = false;
        requested.release();
    }

    /** Java 25's `IO.readln` keeps a reader of the first `System.in` that it sees. */
    private static void forgetReader() throws ReflectiveOperationException {
        for (Field field : Class.forName("java.lang.IO").getDeclaredFields()) {
            if (field.getType() != BufferedReader.class) continue;
            field.setAccessible(true);
            field.set(null, null);
        }
    }

    /** Closes the files under the streams, so that nothing printed from now on counts. */
    static synchronized void end(int code) {
        if (Hooks.isOver) return;
        for (Closeable stream : streams) {
            try {
                stream.close();
            } catch (IOException error) {
                Runtime.getRuntime().halt(1);
            }
        }
        exitCode = code;
        Hooks.isAlert = Hooks.isOver = true;
        ended.release();
    }

    private static Thread[] liveThreads() {
        Thread[] found = new Thread[threads.activeCount() + 8];
        return Arrays.copyOf(found, threads.enumerate(found));
    }

    /** Whether all of the case's threads have ended. `Hooks.round` stops those that still loop. */
    private static boolean endThreads() throws InterruptedException {
        for (Thread thread : liveThreads()) {
            thread.interrupt();
            thread.join(60);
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
