package coach_runner;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;

/**
 * Points a class's calls of `System.exit` at `Warm.exit`. However the source spells such a call,
 * it is one entry in the constant pool (JVM specification, section 4.4).
 */
final class ExitPatch {
    private static final int UTF8 = 1, LONG = 5, DOUBLE = 6, CLASS = 7, METHOD = 10;
    /** The size of an entry after its tag, by tag. The text of a UTF8 entry comes on top. */
    private static final int[] SIZES = {0, 2, 0, 4, 4, 8, 8, 2, 2, 4, 4, 4, 4, 0, 0, 3, 2, 4, 4, 2, 2};
    private static final int COUNT_OFFSET = 8;

    static byte[] apply(byte[] original) throws IOException {
        ByteBuffer file = ByteBuffer.wrap(original.clone());
        int count = file.getChar(COUNT_OFFSET);
        int[] offsets = new int[count];
        int end = COUNT_OFFSET + 2;
        for (int entry = 1; entry < count; entry++) {
            offsets[entry] = end;
            int tag = file.get(end);
            end += 1 + SIZES[tag] + (tag == UTF8 ? file.getChar(end + 1) : 0);
            if (tag == LONG || tag == DOUBLE) entry++;
        }
        // Two entries are appended: our class's name at `count`, and the class at `count + 1`.
        for (int offset : offsets) {
            if (offset > 0 && file.get(offset) == METHOD
                    && nameOf(file, offsets, file.getChar(offset + 1)).equals("java/lang/System")
                    && nameOf(file, offsets, file.getChar(offset + 3)).equals("exit")) {
                file.putChar(offset + 1, (char) (count + 1));
            }
        }
        file.putChar(COUNT_OFFSET, (char) (count + 2));

        ByteArrayOutputStream patched = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(patched);
        out.write(file.array(), 0, end);
        out.writeByte(UTF8);
        out.writeUTF("coach_runner/Warm");
        out.writeByte(CLASS);
        out.writeShort(count);
        out.write(file.array(), end, original.length - end);
        return patched.toByteArray();
    }

    /** The entry of a class, and that of a name and type, both begin with the index of a name. */
    private static String nameOf(ByteBuffer file, int[] offsets, int entry) throws IOException {
        int name = offsets[file.getChar(offsets[entry] + 1)];
        return new String(file.array(), name + 3, file.getChar(name + 1), "UTF-8");
    }
}
