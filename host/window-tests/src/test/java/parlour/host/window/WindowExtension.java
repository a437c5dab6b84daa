package parlour.host.window;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;

/**
 * Gives a test a {@link WindowRobot} who is looking at the library. All tests share one {@link
 * RunningProduct}, so a test puts back any setting or plug-in that it changes.
 */
final class WindowExtension implements ParameterResolver, AfterEachCallback {
  /** The window survives its own faults and those of its stylesheet, but no test should. */
  @Override
  public void afterEach(ExtensionContext context) {
    assertThat(product(context).takeFaults()).isEmpty();
  }

  @Override
  public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
    return parameter.getParameter().getType() == WindowRobot.class;
  }

  @Override
  public WindowRobot resolveParameter(ParameterContext parameter, ExtensionContext context) {
    WindowRobot robot = new WindowRobot(product(context));
    robot.goToLibrary();
    return robot;
  }

  private static RunningProduct product(ExtensionContext context) {
    return context
        .getRoot()
        .getStore(ExtensionContext.Namespace.GLOBAL)
        .getOrComputeIfAbsent(RunningProduct.class);
  }
}
