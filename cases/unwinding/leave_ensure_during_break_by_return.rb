# A return that leaves an ensure clause cancels the break in flight.
# rules: unwinding.ensure-overrides unwinding.return
# generator: leave.py
def run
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
p run
