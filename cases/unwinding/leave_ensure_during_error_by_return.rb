# A return that leaves an ensure clause cancels the exception in flight.
# rules: unwinding.ensure-overrides unwinding.return
# generator: leave.py
def run
  begin
    raise "cancelled"
  ensure
    puts "ensure"
    return :returned
  end
  :fell_through
end
p run
