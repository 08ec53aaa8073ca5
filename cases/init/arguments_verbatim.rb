# Words after the script reach ARGV unchanged, even if they look like options.
# rules: init.arguments
# argv: -w "two words" "" -- --version
p ARGV, $VERBOSE == true
