# A return from a block that leaves an ensure clause does not run that clause again.
# rules: unwinding.ensure-overrides unwinding.return
# generator: leave.py
def run
  [1].each do
    begin
      puts "body"
    ensure
      puts "ensure"
      return :returned
    end
  end
  :fell_through
ensure
  puts "method's ensure"
end
p run
