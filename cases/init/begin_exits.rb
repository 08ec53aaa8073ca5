# exit in a BEGIN block skips the whole file.
# rules: init.begin-block
# requires: begin_block exit
puts "never"
BEGIN { exit 3 }
