# A return from a block that leaves two protected bodies runs both ensure clauses and no rescue or else.
# rules: unwinding.ensure-runs unwinding.return
# generator: leave.py
def run
  [1].each do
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
  end
  :fell_through
ensure
  puts "method's ensure"
end
p run
