# Neither a literal nor a computed Symbol can be opened.
# rules: class.singleton-immediates
begin
  class << :name
    puts "body"
  end
rescue TypeError => e
  p e.class
end

begin
  class << ("na" + "med").to_sym
    puts "body"
  end
rescue TypeError => e
  p e.class
end
