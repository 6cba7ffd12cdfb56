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

/** Loads the program's classes and calls its `main`. With the argument `trial`, tells where Java is. */
public final class Launcher extends ClassLoader {
    private static final File SCRATCH = new File(System.getenv("COACH_HUNT"));

    /** For each class that was asked for, its bytes, or null if it is not the program's own. */
    private static final Map<String, byte[]> classes = new HashMap<>();

    public static void main(String[] arguments) throws Throwable {
        if (arguments.length == 0) new Launcher().callMain();
        else System.out.println(System.getProperty("java.home"));
    }

    /** A file in the scratch folder, or null if it is not there. */
    static byte[] read(String name) {
        File file = new File(SCRATCH, name);
        try (DataInputStream stream = new DataInputStream(new FileInputStream(file))) {
            byte[] bytes = new byte[(int) file.length()];
            stream.readFully(bytes);
            return bytes;
        } catch (IOException absent) {
            return null;
        }
    }

    /** Each loader defines the classes anew, so that their statics start clean. */
    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
        boolean mayBeOwn = !name.startsWith("java.") && !name.startsWith("coach_runner.");
        if (mayBeOwn && !classes.containsKey(name)) classes.put(name, read("classes/" + name.replace('.', '/') + ".class"));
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
        Class<?> holder = Class.forName(new String(read("main-class.txt"), "UTF-8"), true, this);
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
