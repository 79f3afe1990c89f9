tilewright_add_folders()
