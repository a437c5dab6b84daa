package parlour.host.core.plugin.loader;

import parlour.host.core.plugin.frame.Bundles;
import parlour.host.core.plugin.store.Folder;
import parlour.host.core.plugin.store.LedgerFile;
import parlour.host.core.plugin.store.Store;
import parlour.host.core.profile.Profile;

/** What the loader's thread works with. No other thread touches the store, folder or ledger. */
record Parts(
    Options options,
    Profile profile,
    Store store,
    Folder folder,
    LedgerFile ledger,
    Bundles bundles,
    Dock dock) {}
