# A return from a lambda that leaves an ensure clause cancels the exception in flight.
# rules: unwinding.ensure-overrides unwinding.return
# generator: leave.py
run = lambda do
  begin
    raise "cancelled"
  ensure
    puts "ensure"
    return :returned
  end
  :fell_through
end
p run.call
