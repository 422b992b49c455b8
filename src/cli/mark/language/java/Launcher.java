package marking;

import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;

/** Starts a student's class, and gives it one line of input at a time, as a terminal does. */
public final class Launcher extends InputStream {
  private final InputStream input = System.in;

  @Override
  public int read() throws IOException {
    return input.read();
  }

  /** Reads no further than the end of a line, so that the next Scanner gets the next answer. */
  @Override
  public int read(byte[] buffer, int offset, int length) throws IOException {
    int count = 0;
    int next = 0;
    while (count < length && next != '\n' && (next = input.read()) >= 0) {
      buffer[offset + count++] = (byte) next;
    }
    return count == 0 && next < 0 ? -1 : count;
  }

  /** The first argument is the name of the class, and the others are its own. */
  public static void main(String[] arguments) throws Throwable {
    System.setIn(new Launcher());
    Class<?> program = Class.forName(arguments[0]);
    Method main = mainOf(program);
    main.setAccessible(true);
    Object[] own = {Arrays.copyOfRange(arguments, 1, arguments.length)};
    try {
      Object instance = Modifier.isStatic(main.getModifiers()) ? null : instanceOf(program);
      main.invoke(instance, Arrays.copyOf(own, main.getParameterCount()));
    } catch (InvocationTargetException wrapper) {
      throw wrapper.getCause();
    }
  }

  /** Since Java 25, a main needs no parameter, and need not be static. */
  private static Method mainOf(Class<?> program) throws NoSuchMethodException {
    try {
      return program.getDeclaredMethod("main", String[].class);
    } catch (NoSuchMethodException missing) {
      return program.getDeclaredMethod("main");
    }
  }

  private static Object instanceOf(Class<?> program) throws ReflectiveOperationException {
    Constructor<?> constructor = program.getDeclaredConstructor();
    constructor.setAccessible(true);
    return constructor.newInstance();
  }
}
