# A throw that leaves an Enumerator's each runs the producer's ensure and lets it start again.
# rules: unwinding.ensure-runs unwinding.throw
# requires: Enumerator catch
# generator: leave.py
SOURCE = Enumerator.new do |out|
  out << 1 << 2
ensure
  puts "producer"
end
result = catch(:out) do
  SOURCE.each do |item|
    p item
    throw :out, :thrown
  end
  :fell_through
end
p result
p SOURCE.to_a
