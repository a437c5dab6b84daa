package parlour.host.runtime.local;

import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.logging.Logger;
import org.osgi.framework.Bundle;
import org.osgi.framework.BundleContext;
import org.osgi.framework.BundleException;
import org.osgi.framework.ServiceReference;
import org.osgi.service.component.annotations.Activate;
import org.osgi.service.component.annotations.Component;
import org.osgi.service.component.annotations.Reference;
import org.osgi.service.component.annotations.ReferenceCardinality;
import org.osgi.service.component.annotations.ReferencePolicy;
import org.osgi.service.component.runtime.ServiceComponentRuntime;
import org.osgi.service.component.runtime.dto.ComponentConfigurationDTO;
import parlour.api.GameModule;
import parlour.host.base.text.MessageBundle;
import parlour.host.base.text.UserFacingException;
import parlour.host.runtime.Game;
import parlour.host.runtime.GameCall;
import parlour.host.runtime.GameFaultException;

/**
 * Binds the {@code GameModule} services of this framework. It binds references and not services, so
 * the framework runs no game's code on a thread of its own choosing: the service is got and
 * released on the game's executor.
 */
@Component(service = GameServices.class)
public final class GameServices {
  private static final MessageBundle TEXTS = MessageBundle.beside(GameServices.class);

  private final BundleContext context;
  private final ServiceComponentRuntime runtime;
  private final Set<ServiceReference<GameModule<?>>> offered = new HashSet<>();

  @Activate
  public GameServices(BundleContext context, @Reference ServiceComponentRuntime runtime) {
    this.context = context;
    this.runtime = runtime;
  }

  @Reference(
      service = GameModule.class,
      cardinality = ReferenceCardinality.MULTIPLE,
      policy = ReferencePolicy.DYNAMIC)
  synchronized void addGame(ServiceReference<GameModule<?>> game) {
    offered.add(game);
    notifyAll();
  }

  synchronized void removeGame(ServiceReference<GameModule<?>> game) {
    offered.remove(game);
  }

  /**
   * Starts a resolved bundle and activates its game, once.
   *
   * @throws UserFacingException if it offers none, or throws or hangs; {@link #release} is then
   *     still due
   */
  public Game get(Bundle bundle, String version, String fingerprint, GameCallExecutor executor) {
    ServiceReference<GameModule<?>> reference =
        start(bundle).orElseThrow(() -> new GameFaultException(TEXTS.message("no-game"), ""));
    Optional<GameModule<?>> module =
        executor.call(
            GameCall.ACTIVATION, () -> Optional.ofNullable(context.getService(reference)));
    return LocalRuntime.load(
        module.orElseThrow(() -> failureOf(bundle)), version, fingerprint, executor);
  }

  /**
   * Deactivates a bundle's game, if it was got.
   *
   * @return false if the game has hung, now or before; stopping its bundle would then call it again
   *     and could wedge the framework, so it must be left as it is
   */
  public boolean release(Bundle bundle, GameCallExecutor executor) {
    try {
      offerOf(bundle)
          .ifPresent(
              game -> executor.call(GameCall.DEACTIVATION, () -> context.ungetService(game)));
    } catch (UserFacingException fault) {
      Logger.getLogger("parlour").info(fault.getMessage());
    }
    return !executor.hasHung();
  }

  private Optional<ServiceReference<GameModule<?>>> start(Bundle bundle) {
    try {
      bundle.start();
    } catch (BundleException e) {
      throw new GameFaultException(
          TEXTS.message("activation", String.valueOf(e.getMessage())), e.toString());
    }
    // A framework that is still starting puts the start off until it has reached its start level.
    return bundle.getState() == Bundle.ACTIVE && context.getBundle(0).getState() == Bundle.ACTIVE
        ? offerOf(bundle)
        : awaitOfferOf(bundle);
  }

  private synchronized Optional<ServiceReference<GameModule<?>>> awaitOfferOf(Bundle bundle) {
    try {
      while (offerOf(bundle).isEmpty() && context.getBundle(0).getState() == Bundle.STARTING) {
        wait(10);
      }
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
    return offerOf(bundle);
  }

  private synchronized Optional<ServiceReference<GameModule<?>>> offerOf(Bundle bundle) {
    return offered.stream().filter(game -> bundle.equals(game.getBundle())).findAny();
  }

  /** A throwing activation is only logged, so its message has to be asked for. */
  private UserFacingException failureOf(Bundle bundle) {
    for (var description : runtime.getComponentDescriptionDTOs(bundle)) {
      for (ComponentConfigurationDTO component :
          runtime.getComponentConfigurationDTOs(description)) {
        if (component.failure != null) {
          return new GameFaultException(
              TEXTS.message("activation", rootCause(component.failure)), component.failure);
        }
      }
    }
    return new GameFaultException(TEXTS.message("no-game"), "");
  }

  private static String rootCause(String trace) {
    String cause = "Caused by: ";
    return trace
        .substring(trace.contains(cause) ? trace.lastIndexOf(cause) + cause.length() : 0)
        .lines()
        .findFirst()
        .orElse("");
  }
}
