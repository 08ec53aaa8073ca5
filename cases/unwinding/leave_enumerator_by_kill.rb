# A kill that leaves an Enumerator's each runs the producer's ensure and lets it start again.
# rules: unwinding.ensure-runs
# requires: Enumerator Thread
# generator: leave.py
SOURCE = Enumerator.new do |out|
  out << 1 << 2
ensure
  puts "producer"
end
thread = Thread.new do
  SOURCE.each do |item|
    p item
    Thread.current.kill
  end
  :fell_through
ensure
  p SOURCE.to_a
end
p thread.value
