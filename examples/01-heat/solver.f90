!> Heat that diffuses in a field of vortices, on a periodic grid. It streams the temperature as it steps.
program solver
  use, intrinsic :: iso_fortran_env, only: real64
  use tensorwell, only: tw_client, tw_writer
  implicit none
  integer, parameter :: NX = 480, NY = 320, FRAMES = 160, STEPS_PER_FRAME = 4
  ! In cells and steps.
  real(real64), parameter :: DIFFUSIVITY = 0.05_real64, SPEED = 0.25_real64, PI = acos(-1.0_real64)
  type(tw_client) :: client
  type(tw_writer) :: out
  real(real64), allocatable :: heat(:,:), change(:,:), velocity(:,:,:)
  integer :: frame, step

  call initialise()
  call client%connect()
  call client%add_tensor("velocity", velocity)
  call client%open_writer(out, "heat")
  do frame = 1, FRAMES
    do step = 1, STEPS_PER_FRAME
      call advance()
    end do
    ! The section leaves out the halo. If the consumer falls behind, the writer waits.
    call out%add_tensor("temperature", heat(1:NX, 1:NY))
    call out%send()
  end do
  call out%close()
  call client%close()

contains

  subroutine initialise()
    real(real64) :: x, y
    integer :: i, j

    allocate (heat(0:NX + 1, 0:NY + 1), change(NX, NY), velocity(NX, NY, 2))
    do j = 1, NY
      do i = 1, NX
        x = 2*PI*i/160
        y = 2*PI*j/160
        velocity(i, j, :) = SPEED*[sin(x)*cos(y) + 0.3_real64, -cos(x)*sin(y)]
        heat(i, j) = tanh(3*sin(2*x/3 + 1)*cos(y/2) + sin(2*y))
      end do
    end do
  end subroutine initialise

  !> One explicit step, with central differences.
  subroutine advance()
    integer :: i, j

    heat(0, 1:NY) = heat(NX, 1:NY)
    heat(NX + 1, 1:NY) = heat(1, 1:NY)
    heat(1:NX, 0) = heat(1:NX, NY)
    heat(1:NX, NY + 1) = heat(1:NX, 1)
    do j = 1, NY
      do i = 1, NX
        change(i, j) = DIFFUSIVITY*(heat(i - 1, j) + heat(i + 1, j) + heat(i, j - 1) + heat(i, j + 1) - 4*heat(i, j)) &
          - velocity(i, j, 1)*(heat(i + 1, j) - heat(i - 1, j))/2 - velocity(i, j, 2)*(heat(i, j + 1) - heat(i, j - 1))/2
      end do
    end do
    heat(1:NX, 1:NY) = heat(1:NX, 1:NY) + change
  end subroutine advance
end program solver
