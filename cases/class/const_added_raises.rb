# When the hook raises, the body is skipped and the constant stays.
# rules: class.const-added
# editions: classic 3.2+
module Outer
  def self.const_added(_)
    raise "refused"
  end
end

begin
  module Outer::Tool
    puts "body"
  end
rescue RuntimeError => e
  p e.class
end

p Outer.constants
