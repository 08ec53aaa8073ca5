# A return that leaves an else clause skips the rescue beside it and runs the ensure.
# rules: unwinding.ensure-runs unwinding.return
# generator: leave.py
def run
  begin
    puts "body"
  rescue Exception
    puts "never"
  else
    return :returned
  ensure
    puts "ensure"
  end
  :fell_through
end
p run
