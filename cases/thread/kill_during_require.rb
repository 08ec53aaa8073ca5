# A require that was killed can be repeated by another thread.
# rules: thread.kill
# requires: Thread File require
File.write("feature.rb", "puts 'loading'; Thread.exit unless Thread.current == Thread.main")
Thread.new { require "./feature.rb" }.join
p require("./feature.rb")
