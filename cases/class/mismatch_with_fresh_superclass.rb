# A statement whose superclass is made afresh fails the second time it runs.
# rules: class.superclass-mismatch
2.times do
  begin
    class Box < Class.new
      puts "body"
    end
  rescue TypeError => e
    p e.class
  end
end
