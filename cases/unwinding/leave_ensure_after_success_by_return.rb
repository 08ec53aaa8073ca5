# A return that leaves an ensure clause does not run that clause again.
# rules: unwinding.ensure-overrides unwinding.return
# generator: leave.py
def run
  begin
    puts "body"
  ensure
    puts "ensure"
    return :returned
  end
  :fell_through
end
p run
