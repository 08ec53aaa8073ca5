# The strings in ARGV are frozen.
# rules: init.arguments-frozen
# argv: word
p ARGV[0].frozen?, ARGV.frozen?
