!> Inverted pendulums, side by side. Each step sends their states and waits for the torques to apply, until the
!> agent closes its stream.
program pendulums
  use, intrinsic :: iso_fortran_env, only: real64
  use tensorwell, only: tw_client, tw_reader, tw_step, tw_writer
  implicit none
  integer, parameter :: COUNT = 64
  real(real64), parameter :: DT = 0.05_real64, GRAVITY = 9.81_real64, MAX_TORQUE = 12
  type(tw_client) :: client
  type(tw_writer) :: states
  type(tw_reader) :: actions
  type(tw_step) :: action
  ! Each one's angle from the upright, and its rate.
  real(real64) :: state(COUNT, 2), torque(COUNT)
  logical :: reset

  call client%connect()
  call client%open_writer(states, "states")
  call client%open_reader(actions, "actions")
  state = 0
  do while (actions%next(action))
    call action%get_attribute("reset", reset)
    if (reset) then
      state = spread([0.5_real64, 0.0_real64], 1, COUNT)
    else
      call action%get_tensor("torque", torque)
      state(:, 2) = state(:, 2) + DT*(GRAVITY*sin(state(:, 1)) + max(-MAX_TORQUE, min(MAX_TORQUE, torque)))
      state(:, 1) = state(:, 1) + DT*state(:, 2)
    end if
    call states%add_tensor("state", state)
    call states%add_tensor("reward", cos(state(:, 1)))
    call states%send()
  end do
  call states%close()
end program pendulums
