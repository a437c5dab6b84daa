package parlour.host.window;

import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.ParameterContext;
import org.junit.jupiter.api.extension.ParameterResolver;

/**
 * Gives a test a {@link Player} who is looking at the library. All tests share one {@link Product},
 * so a test puts back any setting or plug-in that it changes.
 */
final class AtTheWindow implements ParameterResolver {
  @Override
  public boolean supportsParameter(ParameterContext parameter, ExtensionContext context) {
    return parameter.getParameter().getType() == Player.class;
  }

  @Override
  public Player resolveParameter(ParameterContext parameter, ExtensionContext context) {
    Player player =
        new Player(
            context
                .getRoot()
                .getStore(ExtensionContext.Namespace.GLOBAL)
                .getOrComputeIfAbsent(Product.class));
    player.goToLibrary();
    return player;
  }
}
