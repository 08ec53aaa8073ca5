# Reassigning $stdout in a Ractor does not redirect the main one.
# rules: ractor.globals
# requires: Ractor
def result(ractor) = ractor.respond_to?(:value) ? ractor.value : ractor.take
result(Ractor.new { $stdout = $stderr; puts "to stderr" })
puts "to stdout"
