# A handler from a BEGIN block is older than those on earlier lines.
# rules: init.begin-block handler.newest-first
# requires: at_exit begin_block
at_exit { puts "from the first line" }
BEGIN { at_exit { puts "from BEGIN" } }
