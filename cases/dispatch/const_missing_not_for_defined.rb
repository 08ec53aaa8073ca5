# Neither defined? nor const_defined? calls the hook.
# rules: dispatch.const-missing
# requires: defined
class Box
  def self.const_missing(_)
    puts "hook"
  end
end

p defined?(Box::LIMIT), Box.const_defined?(:LIMIT)
