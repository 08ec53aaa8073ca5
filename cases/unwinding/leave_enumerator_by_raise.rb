# An exception that leaves an Enumerator's each runs the producer's ensure and lets it start again.
# rules: unwinding.ensure-runs unwinding.raise
# requires: Enumerator
# generator: leave.py
SOURCE = Enumerator.new do |out|
  out << 1 << 2
ensure
  puts "producer"
end
begin
  SOURCE.each do |item|
    p item
    raise IOError, "raised"
  end
  puts "fell through"
rescue IOError => error
  puts error.message
end
p SOURCE.to_a
