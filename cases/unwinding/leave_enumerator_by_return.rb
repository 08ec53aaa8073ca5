# A return that leaves an Enumerator's each runs the producer's ensure and lets it start again.
# rules: unwinding.ensure-runs unwinding.return
# requires: Enumerator
# generator: leave.py
SOURCE = Enumerator.new do |out|
  out << 1 << 2
ensure
  puts "producer"
end
def run
  SOURCE.each do |item|
    p item
    return :returned
  end
  :fell_through
end
p run
p SOURCE.to_a
