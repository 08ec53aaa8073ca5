# A redo that leaves an ensure clause cancels the exception in flight.
# rules: unwinding.ensure-overrides unwinding.next-and-redo
# generator: leave.py
runs = 0
[:only].each do |item|
  p [item, runs += 1]
  next if runs == 2
  begin
    raise "cancelled"
  ensure
    puts "ensure"
    redo
  end
  puts "fell through"
end
