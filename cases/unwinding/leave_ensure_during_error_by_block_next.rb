# A next in a block that leaves an ensure clause cancels the exception in flight.
# rules: unwinding.ensure-overrides unwinding.next-and-redo
# generator: leave.py
result = [1, 2].map do |item|
  begin
    raise "cancelled"
  ensure
    puts "ensure"
    next item
  end
  :fell_through
end
p result
