$saved = TOPLEVEL_BINDING
$locals_seen = TOPLEVEL_BINDING.local_variables
