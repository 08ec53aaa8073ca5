# A return from a lambda that leaves an ensure clause cancels the break in flight.
# rules: unwinding.ensure-overrides unwinding.return
# generator: leave.py
run = lambda do
  while true
    begin
      break
    ensure
      puts "ensure"
      return :returned
    end
  end
  :fell_through
end
p run.call
