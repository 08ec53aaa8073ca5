WRAPPED = true
$recorded = eval("ESCAPED = true; self", TOPLEVEL_BINDING)
