# ARGV is an empty Array when nothing follows the script.
# rules: init.arguments
p ARGV
