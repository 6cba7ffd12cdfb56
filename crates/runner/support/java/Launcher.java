package coach_runner;

import java.io.DataInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.MalformedURLException;
import java.net.URL;
import java.util.HashMap;
import java.util.Map;

/** Loads the program's classes and calls its `main`. With the argument `trial`, only starts. */
public final class Launcher extends ClassLoader {
    private static final File SCRATCH = new File(System.getenv("COACH_HUNT"));

    /** The bytes of each of the program's classes, by name. */
    static final Map<String, byte[]> classes = new HashMap<>();
    private static String mainClass;

    public static void main(String[] arguments) throws Throwable {
        if (arguments.length > 0) return;
        readProgram();
        new Launcher().callMain();
    }

    static void readProgram() throws IOException {
        mainClass = new String(readAll(new File(SCRATCH, "main-class.txt")), "UTF-8");
        readClasses(new File(SCRATCH, "classes"), "");
    }

    private static void readClasses(File folder, String prefix) throws IOException {
        for (File file : folder.listFiles()) {
            String name = prefix + file.getName();
            if (file.isFile()) {
                classes.put(name.substring(0, name.length() - ".class".length()), readAll(file));
            } else if (!name.equals("coach_runner")) {
                readClasses(file, name + ".");
            }
        }
    }

    private static byte[] readAll(File file) throws IOException {
        try (DataInputStream stream = new DataInputStream(new FileInputStream(file))) {
            byte[] bytes = new byte[(int) file.length()];
            stream.readFully(bytes);
            return bytes;
        }
    }

    /** Each loader defines the classes anew, so that their statics start clean. */
    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        byte[] bytes = classes.get(name);
        if (bytes == null) return super.loadClass(name, resolve);
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : defineClass(name, bytes, 0, bytes.length);
    }

    /** A resource is a file beside the class, so it is the case too. */
    @Override
    protected URL findResource(String name) {
        File file = Hooks.find(new File(name));
        try {
            return file.exists() ? file.toURI().toURL() : null;
        } catch (MalformedURLException error) {
            return null;
        }
    }

    void callMain() throws Throwable {
        Thread.currentThread().setContextClassLoader(this);
        Class<?> holder = Class.forName(mainClass, true, this);
        Method main = findMain(holder);
        main.setAccessible(true);
        Object[] arguments = main.getParameterCount() == 0 ? new Object[0] : new Object[] {new String[0]};
        try {
            main.invoke(Modifier.isStatic(main.getModifiers()) ? null : instanceOf(holder), arguments);
        } catch (InvocationTargetException wrapper) {
            throw wrapper.getCause();
        }
    }

    /** From Java 25 on, `main` need not be static or take arguments. */
    private static Method findMain(Class<?> holder) throws NoSuchMethodException {
        try {
            return holder.getDeclaredMethod("main", String[].class);
        } catch (NoSuchMethodException absent) {
            for (Method method : holder.getDeclaredMethods()) {
                if (method.getName().equals("main") && method.getParameterCount() == 0) return method;
            }
            return holder.getMethod("main", String[].class);
        }
    }

    private static Object instanceOf(Class<?> holder) throws ReflectiveOperationException {
        Constructor<?> constructor = holder.getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor.newInstance();
    }
}
