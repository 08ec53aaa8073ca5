# Moves the test into an empty folder, which is removed when it ends.
folder = File.join(ENV["TMPDIR"] || "/tmp", "rubric-test-#{Process.pid}")
owner = Process.pid
Dir.mkdir(folder)
Dir.chdir(folder)
at_exit { system("rm", "-rf", folder) if Process.pid == owner }
