"""Libraries that spread a hand-written training loop over devices, or keep its metrics."""

from leakcheck.libraries.api import Library, api

LIBRARY = Library("accelerate apex ogb")

NAMES = {
    **api("configured", "Accelerator", "", methods="accelerator"),
    **api("wrap", "amp.initialize", first=2),
    **api("wrap", "amp.scale_loss DistributedDataParallel convert_syncbn_model", first=1),
    **api("configured", "Evaluator", "", methods="measure"),
}

METHODS = {
    "accelerator": {
        **api("wrap", "prepare setup setup_dataloaders"),
        **api("wrap", "prepare_model prepare_data_loader setup_module unwrap_model", first=1),
        **api("wrap", "gather gather_for_metrics all_gather pad_across_processes reduce", first=1),
        **api("backward", "backward"),
        **api("show", "print log log_dict"),
    },
}
