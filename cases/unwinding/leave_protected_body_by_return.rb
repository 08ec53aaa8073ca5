# A return that leaves two protected bodies runs both ensure clauses and no rescue or else.
# rules: unwinding.ensure-runs unwinding.return
# generator: leave.py
def run
  begin
    begin
      return :returned
    rescue TypeError
      puts "never"
    else
      puts "never"
    ensure
      puts "inner ensure"
    end
  ensure
    puts "outer ensure"
  end
  :fell_through
end
p run
