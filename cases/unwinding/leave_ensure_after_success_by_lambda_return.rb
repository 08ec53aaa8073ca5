# A return from a lambda that leaves an ensure clause does not run that clause again.
# rules: unwinding.ensure-overrides unwinding.return
# generator: leave.py
run = lambda do
  begin
    puts "body"
  ensure
    puts "ensure"
    return :returned
  end
  :fell_through
end
p run.call
