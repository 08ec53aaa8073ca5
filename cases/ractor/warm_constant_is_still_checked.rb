# A constant cached by the main Ractor is refused until its value is shareable.
# rules: ractor.constants
# requires: Ractor error_global
def result(ractor) = ractor.respond_to?(:value) ? ractor.value : ractor.take
LIST = [1]
def read = LIST
2.times { read }
p result(Ractor.new { read rescue $!.class })
LIST.freeze
p result(Ractor.new { read })
