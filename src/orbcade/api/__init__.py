"""The public library. `orbcade.__all__` lists what of it programs may rely on."""
