# A return from a block that leaves an else clause skips the rescue beside it and runs the ensure.
# rules: unwinding.ensure-runs unwinding.return
# generator: leave.py
def run
  [1].each do
    begin
      puts "body"
    rescue Exception
      puts "never"
    else
      return :returned
    ensure
      puts "ensure"
    end
  end
  :fell_through
ensure
  puts "method's ensure"
end
p run
