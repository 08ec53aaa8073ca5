# A Ractor can neither read nor write a global, whatever it holds.
# rules: ractor.globals
# requires: Ractor error_global
def result(ractor) = ractor.respond_to?(:value) ? ractor.value : ractor.take
$number = 1
p result(Ractor.new { [($number rescue $!.class), (($number = 2) rescue $!.class)] })
p $number
