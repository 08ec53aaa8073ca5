# The original standard output is flushed although $stdout names something else.
# rules: termination.output-flushed
puts "buffered"
$stdout = $stderr
