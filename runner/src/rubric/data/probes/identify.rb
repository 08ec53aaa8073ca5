# Each line stands alone, so a Ruby that has only `puts` still answers the first.
puts "ruby"
puts RUBY_VERSION
puts RUBY_ENGINE
puts RUBY_ENGINE_VERSION
